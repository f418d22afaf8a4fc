# What is said of the edition's own words, wherever they are shown, cited or downloaded.
# A transcription's `credit` and `licence` are in its file in texts/.
licence: CC BY 4.0
# It finishes the sentence "The commentary is …".
caveat: model-written, not peer reviewed
