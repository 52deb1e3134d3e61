"""Halving the time of compiling: only kernels are optimised and turned into machine code.

Left to itself, numba does both for every subroutine too, together with all that it calls, although
only the copy inside a kernel is ever run.
"""

from typing import Any

from llvmlite.binding import create_new_module_pass_manager
from numba import _dynfunc
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _KernelLibrary(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        """Take the named tuples apart, which makes the code much smaller before it is inlined."""
        module.data_layout = self._codegen._data_layout
        passes = create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
        passes.run(module, self._codegen._pass_builder())

    def _optimize_final_module(self) -> None:
        """One round is enough. numba's first is for reference counts, and kernels have none."""
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


class _SubroutineLibrary(_KernelLibrary):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class KernelPipeline(Compiler):
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _KernelLibrary(self.state.targetctx.codegen(), function.__name__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class SubroutinePipeline(Compiler):
    def compile_extra(self, function: Any) -> Any:
        state, name = self.state, function.__name__
        library = state.library = _SubroutineLibrary(state.targetctx.codegen(), name)
        state.flags.no_compile = True
        result = super().compile_extra(function)
        # Callers look a subroutine up by its entry point. Nothing calls that, so it has no address.
        entry = _dynfunc.make_function(
            result.fndesc.lookup_module(), name, "", 0, result.environment, (library,)
        )
        state.targetctx.insert_user_function(entry, result.fndesc, [library])
        return result._replace(entry_point=entry)
