"""The built package, run by Lua 5.1 against stand-ins for Mudlet, on the GMCP that one guest is sent."""

import io
import json
import zipfile
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from lupa import lua51

from casino.mudlet.package import package


class Html(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(source)
        self.close()
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.text += " " if tag in ("br", "td") else ""

    def handle_data(self, data):
        self.text += data


class Mudlet:
    def __init__(self, guest):
        self.guest, self._read = guest, 0
        self.lua = lua51.LuaRuntime()
        self.world = self.lua.execute(Path(__file__).with_name("stand_ins.lua").read_text())
        yajl = {
            "to_value": lambda text: self._to_lua(json.loads(text)),
            "to_string": lambda value: json.dumps(_from_lua(value), sort_keys=True),
        }
        self.world.provide("yajl", self.lua.table_from(yajl))
        self.catch_up()
        self.install()

    def install(self):
        with zipfile.ZipFile(io.BytesIO(package())) as archive:
            root = ElementTree.fromstring(archive.read("LostLuck.xml"))
        for script in root.findall("ScriptPackage/Script"):
            self.world.run(script.findtext("script"), script.findtext("name"))
        self.catch_up()

    def _to_lua(self, value):
        if isinstance(value, dict):
            return self.lua.table_from({key: self._to_lua(each) for key, each in value.items()})
        if isinstance(value, list):
            return self.lua.table_from([self._to_lua(each) for each in value])
        return self.world.null if value is None else value

    def receive(self, name, data):
        *modules, last = name.split(".")
        node = self.world.globals.gmcp
        for module in modules:
            node[module] = node[module] or self.lua.table()
            node = node[module]
        node[last] = self._to_lua(data)
        self.world["raise"](f"gmcp.{name}")

    def catch_up(self):
        """Passes GMCP each way until neither has more to say."""
        while True:
            for message in self._take("gmcpSent"):
                name, _, data = message.partition(" ")
                self.guest.session.receive(("gmcp", name, json.loads(data)))
                self.guest.house.settle()
            if self._read == len(self.guest.gmcp):
                return
            self._read += 1
            self.receive(*self.guest.gmcp[self._read - 1])

    def _take(self, name):
        taken, self.world[name] = list(self.world[name].values()), self.lua.table()
        return taken

    def shown(self):
        return {name: each for name, each in self.world.widgets.items() if _is_visible(each)}

    def text(self, name):
        return Html(self.shown()[f"LostLuck.{name}"].html).text

    def buttons(self):
        """Each label and its widget, in reading order."""
        widgets = sorted((each for each in self.shown().values() if each.click), key=lambda w: (w.y, w.x))
        return [(Html(each.html).text, each) for each in widgets]

    def labels(self):
        return [label for label, _ in self.buttons()]

    def press(self, widget, after=1):
        """The lines that a click sends. They are not passed on."""
        self.world.wait(after)
        widget.click()
        return self._take("sent")

    def click(self, label, after=1):
        return self.press(dict(self.buttons())[label], after)

    def types(self, line):
        answer = self.guest.types(line)
        self.catch_up()
        return answer


def _is_visible(widget):
    return widget is None or (not widget.hidden and _is_visible(widget.parent))


def _from_lua(value):
    return {str(key): _from_lua(each) for key, each in value.items()} if lua51.lua_type(value) else value
