"""The addresses of this computer that a phone might reach, and an address as a QR code."""

import io
import re
from dataclasses import dataclass
from ipaddress import AddressValueError, IPv4Address, IPv4Network

import ifaddr
import segno

from setgui.errors import UserError
from setgui.language import any_of, tr
from setgui.wording import excerpt

_PRIVATE = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]  # homes use the first most
_LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|ppp|ipsec|zt|vboxnet|vmnet)"
    r"|virtual|vmware|vpn|wireguard|wintun|tailscale|zerotier|nordlynx",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wlan|wireless", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str  # as the system names it


def private_addresses() -> list[Address]:
    """The likeliest first. Those of a VPN, a container or a virtual machine come last."""
    ranked = [
        ((bool(_VIRTUAL.search(adapter.nice_name)), not _WIRELESS.search(adapter.nice_name), rank), each.ip, adapter)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        for rank, network in enumerate(_PRIVATE)
        if isinstance(each.ip, str) and IPv4Address(each.ip) in network
    ]
    return [Address(ip, adapter.nice_name) for _, ip, adapter in sorted(ranked, key=lambda found: found[0])]


def likely_address() -> str:
    if addresses := private_addresses():
        return addresses[0].ip
    raise UserError(tr("This computer is on no private network. Connect it to the phones’ Wi-Fi, and try again."))


def checked_address(text: str) -> str:
    """Raises `UserError` unless this is the loopback address, or a private one of this computer."""
    allowed = [*(address.ip for address in private_addresses()), _LOOPBACK]
    if text in allowed:
        return text
    try:
        IPv4Address(text)
    except AddressValueError:
        message = tr("{text} is not an address in numbers. Use {allowed}.", text=excerpt(text), allowed=any_of(allowed))
    else:
        message = tr(
            "{text} is not a private address of this computer. Use {allowed}.", text=text, allowed=any_of(allowed)
        )
    raise UserError(message)


def qr_modules(url: str) -> list[list[bool]]:
    """The code's rows, with its clear border. True is dark."""
    return [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter()]


def qr_lines(url: str) -> list[str]:
    """The code in block characters, for light text on a dark ground."""
    text = io.StringIO()
    segno.make_qr(url).terminal(text, compact=True)
    return text.getvalue().splitlines()
