head_node_type: head
max_workers: 4
provider: {type: aws}
available_node_types:
  head:
    resources: {CPU: 4}
  gpu:
    resources: {CPU: 16, GPU: 4}
    min_workers: 1
    max_workers: 3
