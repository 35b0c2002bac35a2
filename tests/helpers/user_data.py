"""A user's own data set: a spreadsheet export and a directory of images."""

import csv

from captionlab.data.synthetic import SyntheticSettings, generate_synthetic_dataset

IMAGE_COUNT = 30
# Changes that make the experiment of `captionlab init` quick to run.
TINY_INIT_PARAMS = {
    "encoders.dinov2.size": 56,
    "encoders.dinov2.grid": 2,
    "xe.da_xe.train.epochs": 15,
    "xe.da_xe.decode.beam": 1,
    "rl": {},
}


def write_user_data(directory):
    """Write the data set, with shell and HTML syntax in its file names, into `directory`.

    Return the arguments that pass it to `captionlab init`; the last is the image directory.
    """
    image_directory = directory / "my images $(date) é"
    settings = SyntheticSettings(train=IMAGE_COUNT - 4, val=2, test=2)
    rows = [("My scenes", ""), ("Photo", "Caption")]
    for record in generate_synthetic_dataset(image_directory, settings):
        name = f"#1 <b>{record.file}"
        (image_directory / record.file).rename(image_directory / name)
        rows += [(name, text) for text in record.captions]
    with (directory / "captions.csv").open("w", encoding="utf-8-sig") as file:
        csv.writer(file, delimiter=";").writerows(rows)
    return ["--captions", directory / "captions.csv", "--images", image_directory]
