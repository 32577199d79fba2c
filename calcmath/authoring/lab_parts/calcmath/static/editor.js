// A JupyterLab extension that needs no build: it imports nothing, so it is its own container.
(() => {
  // Read at once, since JupyterLab rewrites the address as it starts.
  let wantedCell = Number(location.hash.match(/^#cell-number=(\d+)$/)?.[1]);
  const opened = new WeakSet();

  /** Questions and forms show only once their cells have run, so run them all. */
  async function bringToLife(app, panel) {
    const notebook = panel.content;
    await Promise.all([panel.revealed, panel.sessionContext.ready]);
    if (app.shell.currentWidget !== panel) return opened.delete(panel);
    const index = Math.min(wantedCell || 1, notebook.widgets.length) - 1;
    wantedCell = 0;
    const land = () => {
      notebook.deselectAll();
      notebook.activeCellIndex = index;
      return notebook.scrollToItem(index, "start");
    };
    let isInUse = false;
    for (const kind of ["pointerdown", "wheel", "keydown"]) {
      panel.node.addEventListener(kind, () => (isInUse = true), { once: true, capture: true, passive: true });
    }
    const running = app.commands.execute("notebook:run-all-cells");
    land();
    await running;
    if (!isInUse) land();
  }

  function addBelow(app, cell) {
    const notebook = app.shell.currentWidget.content;
    let index = notebook.activeCellIndex + 1;
    // The first code cell is the import, which all other code needs above it.
    const firstCode = notebook.widgets.findIndex((each) => each.model.type === "code");
    if (cell.cell_type === "code" && firstCode >= index) notebook.moveCell(firstCode, index++);
    notebook.model.sharedModel.insertCell(index, cell);
    notebook.deselectAll();
    notebook.activeCellIndex = index;
    return notebook;
  }

  /** Autosave may lag by many seconds, and a teacher who leaves is about to press Check or Quit. */
  function saveNow(app) {
    for (const { context } of app.shell.widgets("main")) if (context?.model.dirty) context.save();
  }

  function sayClosed() {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.textContent = "The editor has closed, so nothing typed here would be saved. In calcmath, press Edit again.";
    dialog.addEventListener("close", () => dialog.remove());
    dialog.showModal();
  }

  function activate(app) {
    addEventListener("blur", () => saveNow(app));
    addEventListener("focus", () => fetch("/api", { cache: "no-store" }).catch(sayClosed));
    app.commands.addCommand("calcmath:add-words", {
      label: "Add words",
      execute() {
        const notebook = addBelow(app, { cell_type: "markdown", source: "" });
        notebook.activeCell.rendered = false;
        return app.commands.execute("notebook:enter-edit-mode");
      },
    });
    app.commands.addCommand("calcmath:add-question", {
      label: "Add a question",
      async execute() {
        const form = { cell_type: "code", source: "lesson.question_form()", metadata: { tags: ["teacher"] } };
        const notebook = addBelow(app, form);
        await app.commands.execute("notebook:run-cell");
        await notebook.scrollToItem(notebook.activeCellIndex, "start");
      },
    });

    function welcome() {
      const panel = app.shell.currentWidget;
      if (!panel?.content?.model?.cells || opened.has(panel)) return;
      opened.add(panel);
      bringToLife(app, panel);
    }
    app.restored.then(() => {
      app.shell.currentChanged.connect(welcome);
      welcome();
    });
  }

  const plugin = { id: "calcmath:editor", autoStart: true, activate };
  window._JUPYTERLAB = { ...window._JUPYTERLAB, calcmath: { init() {}, get: async () => () => plugin } };
})();
