"""snakemake --cores 8 train_all [--config experiment=NAME]"""

from importlib.resources import files


workdir: workflow.basedir


include: str(files("captionlab.pipeline") / "rules.smk")


workflow.default_target = "train_all"  # an included file cannot set it
