"""The shape of sources/rights.yml, and the statements of rights that the downloads carry."""

from collections.abc import Sequence

from edition.sources.schema import Data, TextData, Words


class Rights(Data):
    licence: Words
    caveat: Words

    @property
    def caveat_alone(self) -> str:
        """As it stands by itself, in a citation or on a title page."""
        return self.caveat[0].upper() + self.caveat[1:]

    def in_text(self, text: TextData) -> str:
        return f"{_terms(text)} The edition's additions are {self.licence}."

    def in_all(self, texts: Sequence[TextData]) -> str:
        theirs = "No licence is known for the transcriptions."
        if any(text.licence for text in texts):
            theirs = " ".join(f"{text.short}: {_terms(text)}" for text in texts)
        return f"The commentary is {self.caveat}, and {self.licence}. {theirs}"


def _terms(text: TextData) -> str:
    if text.licence:
        return f"The transcription is {text.licence.removesuffix('.')}."
    return "No licence is known for the transcription."
