"""Write the files of a new project, for `captionlab init`."""
