"""Speed and memory on the demo cluster. Run: python -m benchmarks"""
