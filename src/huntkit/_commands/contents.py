"""How `huntkit lab` reads a saved notebook: a widget that no longer runs shows as its picture.

JupyterLab prefers a widget to the picture that is saved beside it, and shows an error if the
kernel does not have that widget. The file keeps both, so a reload finds the widgets that still run.
"""

from collections.abc import Container
from queue import Empty
from typing import Any
from uuid import uuid4

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL_SECONDS = 3


class NotebookContents(AsyncLargeFileManager):
    async def get(self, path: str, *args: Any, **options: Any) -> Any:
        model = await super().get(path, *args, **options)  # type: ignore[no-untyped-call]
        if model["type"] == "notebook" and (outputs := _pictured_widgets(model["content"])):
            running = await self._running_widgets(model["path"])
            for data in outputs:
                if running is not None and data[WIDGET_VIEW].get("model_id") not in running:
                    del data[WIDGET_VIEW]
        return model

    async def _running_widgets(self, path: str) -> Container[str] | None:
        """The ids of the widgets in the notebook's kernel, or None if it is too busy to say."""
        server: Any = self.parent
        sessions = await server.session_manager.list_sessions()
        kernel = next((found["kernel"] for found in sessions if found["path"] == path), None)
        if kernel is None:
            return ()
        client = server.kernel_manager.get_kernel(kernel["id"]).client()
        # The kernel tells its clients apart by this id, which begins as a copy of the server's.
        client.session.session = uuid4().hex
        try:
            client.comm_info()
            reply = await client.get_shell_msg(timeout=KERNEL_SECONDS)
        except Empty:
            return None
        finally:
            client.stop_channels()
        return set(reply["content"].get("comms", ()))


def _pictured_widgets(notebook: dict[str, Any] | None) -> list[dict[str, Any]]:
    """The data of each output that is a widget, and has HTML to show in its place."""
    if notebook is None or notebook["metadata"].get("widgets"):
        return []
    outputs = (output for cell in notebook["cells"] for output in cell.get("outputs", ()))
    bundles = (output.get("data", {}) for output in outputs)
    return [data for data in bundles if WIDGET_VIEW in data and "text/html" in data]
