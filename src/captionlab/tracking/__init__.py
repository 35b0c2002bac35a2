"""Record what a stage did: in MLflow, and in the stage record that the report shows."""
