// Gives Pyodide the files of the packs that packs.py makes.

const NEWLINE = 10;
/** Pyodide insists on a zip file of the standard library, which here arrives in a pack. */
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const ENVIRONMENT = { PYTHONPATH: "/lib/python3.14" };

/** The files of a pack that has been decompressed, by path. */
function unpack(buffer) {
  const bytes = new Uint8Array(buffer);
  let end = bytes.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}

function install(FS, files) {
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, content] of files) FS.writeFile(path, content, { canOwn: true });
}
