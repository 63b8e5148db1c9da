"""The service and its page. Only `view` loads without the extra "serve"."""
