"""Build the tables, claims and HTML page of a report from scores and predictions."""
