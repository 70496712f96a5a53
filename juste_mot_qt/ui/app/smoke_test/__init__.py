"""``--smoke-test``, with which an installer is checked."""
