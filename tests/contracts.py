"""An import contract for import-linter, whose own patterns cannot say "begins with _"."""

from importlinter import Contract, ContractCheck, output


class PrivateModules(Contract):
    def check(self, graph, verbose):
        reaching = sorted(
            (importer, module)
            for module in graph.modules
            if "._" in module
            for importer in graph.find_modules_that_directly_import(module)
            if not f"{importer}.".startswith(f"{module.partition('._')[0]}.")
        )
        return ContractCheck(kept=not reaching, metadata={"reaching": reaching})

    def render_broken_contract(self, check):
        for importer, module in check.metadata["reaching"]:
            output.print_error(f"{importer} imports {module}")
