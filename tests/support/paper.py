"""A page as it prints, read back by programs that had no part in making it."""

import re
from io import BytesIO

import pypdfium2
import zxingcpp
from PIL import Image

PAPERS = ("A4", "Letter")
MM = 72 / 25.4


def printed(page, paper):
    page.evaluate("document.fonts.ready")
    return list(pypdfium2.PdfDocument(page.pdf(format=paper)))


def words_on(sheet):
    return sheet.get_textpage().get_text_bounded()


def letters(words):
    """Without the spaces and hyphens, which change as lines break."""
    return re.sub(r"[\W_]", "", words)


def inked(sheet):
    """The left, top, right and bottom margins around all that is drawn, in millimetres."""
    image = sheet.render(grayscale=True).to_pil().point(lambda shade: shade < 200)
    left, top, right, bottom = image.getbbox()
    return [edge / MM for edge in (left, top, image.width - right, image.height - bottom)]


def _qr_codes(image):
    # Asked for any kind, the reader takes a row of some QR codes' squares for a bar code too.
    return [code.text for code in zxingcpp.read_barcodes(image, zxingcpp.BarcodeFormat.QRCode)]


def codes_on(sheet):
    return _qr_codes(sheet.render(scale=3).to_pil())


def code_in(locator):
    (code,) = _qr_codes(Image.open(BytesIO(locator.screenshot())))
    return code
