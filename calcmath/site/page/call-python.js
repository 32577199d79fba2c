// Run by Deno while a site is built. It calls one Python function, with JSON in and out.
import { loadPyodide } from "pyodide";
import { startPython } from "./python.js";

const [folder, module, name] = Deno.args;

function fileWith(bytes) {
  Deno.writeFileSync(`${folder}/bytes`, bytes);
  return `${folder}/bytes`;
}

const pyodide = await startPython(loadPyodide, Deno.readFileSync(`${folder}/files`), fileWith);
const call = pyodide.runPython(`import json
lambda function, request: json.dumps(function(**json.loads(request)))`);
const reply = call(pyodide.pyimport(module)[name], Deno.readTextFileSync(`${folder}/request`));
Deno.writeTextFileSync(`${folder}/reply`, reply);
