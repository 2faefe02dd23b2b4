"""A host that notes what it sends, and can drop a connection."""

from inkytable.cli.host import Host


def recording():
    class Recording(Host):
        sent = []  # noqa: RUF012
        drops = None  # the ending of the files that break off halfway

        def send_caching(self):
            self.send_header("Cache-Control", "no-store")  # so the browser's cache is no help

        def copyfile(self, source, output):
            data = source.read()
            if self.drops and self.path.endswith(self.drops):
                output.write(data[: len(data) // 2])
            else:
                self.sent.append(self.path)
                output.write(data)

    return Recording
