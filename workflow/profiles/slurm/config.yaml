# snakemake --profile workflow/profiles/slurm train_all --config experiment=paper
# docs/cluster.md says how the work is shared out.
executor: slurm
jobs: 32
local-cores: 4
latency-wait: 60
retries: 3 # a job that ran out of time carries on from its checkpoint

set-threads:
  work_on_node: 8
set-resources:
  work_on_node:
    gpu: 1
    mem_mb: 48000
    runtime: 1440 # minutes
    # slurm_partition: gpu
    # slurm_account: ours
