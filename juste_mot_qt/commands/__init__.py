"""The subcommands, which import no Qt. Internal."""
