from collections.abc import Callable

class JsException(Exception):
    name: str

class JsDoubleProxy:
    def destroy(self) -> None: ...

def create_proxy(function: Callable[..., object]) -> JsDoubleProxy: ...
def to_js(value: object, *, dict_converter: Callable[[object], object]) -> object: ...
