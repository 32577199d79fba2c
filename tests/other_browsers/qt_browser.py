"""An empty window of Qt's Chromium, run by the Python that has PySide6."""

from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication

application = QApplication([])
window = QWebEngineView()
window.resize(1024, 768)
window.setUrl("about:blank")
window.show()
application.exec()
