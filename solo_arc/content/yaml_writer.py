"""Writing YAML for a person to edit."""

from typing import Any

import yaml


class Dumper(yaml.SafeDumper):
    """Indents lists, and never writes an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def dumped(data: object, dumper: type[Dumper] = Dumper) -> str:
    return yaml.dump(
        data, Dumper=dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )
