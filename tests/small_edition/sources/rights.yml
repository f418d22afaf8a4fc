licence: CC BY 4.0
caveat: model-written, not peer reviewed
