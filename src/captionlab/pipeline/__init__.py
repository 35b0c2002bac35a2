"""Turn params.yaml into a graph of stages, and run one stage. See docs/architecture.md."""
