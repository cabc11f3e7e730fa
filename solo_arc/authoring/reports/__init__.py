"""Pictures of a scenario: its map, and the report page."""
