"""The household's database: its schema, its queries and its snapshots."""
