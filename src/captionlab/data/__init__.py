"""Data sets: caption files, images, splits and vocabularies.

A caption file becomes training data in these steps:

1. `resolver` finds the file and its images, and has `download` fetch missing public data.
2. `formats` parses the file into rows, each an image name with one or more captions.
3. `captions` merges the rows into one `records.Record` per image.
4. `splits.apply_given_splits` applies the splits that the file or separate lists give.
5. `image_checks` matches each record to an image file, decodes it and hashes it.
6. `splits.draw_missing_splits` draws val and test from those hashes, unless they were given.
7. `corpus` tokenizes the captions and encodes them with a `vocabulary`.

The pipeline's `data` stage runs steps 1 to 4 through `dataset.read_dataset`, and then 5 and 6.
`inspection` runs steps 2 to 6 for `captionlab check`, and collects errors instead of raising them.
`synthetic` generates the demo's images and records.
"""
