"""Printed pages: sheets of Dobble cards and Set worksheets, for a preview, a PDF file or a printer."""
