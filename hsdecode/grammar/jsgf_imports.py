"""Which rule a name in a JSGF file stands for: one of its own, or one that it imports."""

import os
from pathlib import Path
from typing import NamedTuple

from hsdecode.grammar.files import JSGF_SUFFIXES
from hsdecode.grammar.jsgf_file import Definition, JsgfFile, Token
from hsdecode.yaml_tree import suggestion


class Located(NamedTuple):
    key: str  # tells the rule from all others, in every file
    file: JsgfFile
    definition: Definition


class Library:
    """A grammar's own file, and the others as its rules come to need them. Files may import each other."""

    def __init__(self, path: Path) -> None:
        self.main = JsgfFile(path)
        self.files = {path.resolve(): self.main}
        self.scopes: dict[JsgfFile, dict[str, dict[str, Located]]] = {}

    def own(self, file: JsgfFile, name: str) -> Located:
        return Located(name if file is self.main else f"{file.path}:{name}", file, file.rules[name])

    def resolve(self, file: JsgfFile, use: Token) -> Located:
        """A file's own rule comes before an imported one. A full name needs no import."""
        grammar, _, rule = use.text.rpartition(".")
        if use.text in file.rules:
            return self.own(file, use.text)
        if rule in file.rules and grammar in (file.name, file.name.rpartition(".")[2]):
            return self.own(file, rule)
        scope = self.scope(file)
        found = list(scope.get(use.text, {}).values()) or (self.public(file, use) if grammar else [])
        if not found:
            raise use.error(f"there is no rule <{use.text}>; {suggestion(use.text, [*file.rules, *scope])}")
        if len(found) > 1:
            names = " or ".join(f"<{one.file.name}.{one.definition.name.text}>" for one in found[:2])
            raise use.error(f"<{use.text}> could be more than one rule; write {names}")
        return found[0]

    def scope(self, file: JsgfFile) -> dict[str, dict[str, Located]]:
        """The imported rules that each name, plain or as `grammar.rule`, could stand for."""
        if file not in self.scopes:
            scope = self.scopes[file] = {}
            for statement in file.imports:
                for found in self.public(file, statement):
                    rule = found.definition.name.text
                    for name in (rule, f"{statement.text.split('.')[-2]}.{rule}"):
                        scope.setdefault(name, {})[found.key] = found
        return self.scopes[file]

    def public(self, importer: JsgfFile, name: Token) -> list[Located]:
        """The rule of `<package.grammar.rule>`, or the rules of `<package.grammar.*>`."""
        grammar, _, rule = name.text.rpartition(".")
        if not grammar:
            raise name.error(f"an import names a grammar and a rule, as in <{rule}.*>")
        file = self.file(importer, grammar, name)
        public = [own for own, definition in file.rules.items() if definition.public]
        if rule != "*" and rule not in public:
            fix = "put 'public' before it" if rule in file.rules else suggestion(rule, public)
            raise name.error(f"{file.path} has no public rule <{rule}>; {fix}")
        return [self.own(file, own) for own in (public if rule == "*" else [rule])]

    def file(self, importer: JsgfFile, grammar: str, name: Token) -> JsgfFile:
        """Looks where PocketSphinx does, and also for a package's grammar directly beside its importer."""
        folders = [importer.path.parent, self.main.path.parent]
        folders += [Path(folder) for folder in os.environ.get("JSGF_PATH", "").split(os.pathsep) if folder]
        stems = [grammar.replace(".", "/"), grammar, grammar.rpartition(".")[2]]
        paths = [
            folder / f"{stem}{suffix}" for stem in stems for folder in folders for suffix in JSGF_SUFFIXES
        ]
        path = next(filter(os.path.isfile, paths), None)
        if path is None:
            raise name.error(f"<{name.text}> needs the file {paths[0]}, which is not there")
        if path.resolve() not in self.files:
            self.files[path.resolve()] = JsgfFile(path)
        return self.files[path.resolve()]
