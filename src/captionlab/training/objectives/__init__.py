"""One module per objective. They do not import each other, so an edit retrains only its stages."""
