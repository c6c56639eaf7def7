"""Reading Ray: adapters and the collector in a child process, the monitor in the kernel."""
