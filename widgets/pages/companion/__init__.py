"""The companion: help beside a real box. Each game adds its own tasks to this frame."""
