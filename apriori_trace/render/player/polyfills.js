// Streamlit's page needs two things that Safari 16.4 lacks, and stays blank without them.

// An iterator's toArray came with Safari 18.4, Chrome 122 and Firefox 131.
const anyIterator = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
anyIterator.toArray ??= function () {
  return [...this];
};

// The flag v came with Safari 17. The older flag u means the same in the patterns that the app needs.
if (!("unicodeSets" in RegExp.prototype)) {
  /** @param {RegExpConstructor} Native @param {[string, string?]} parts */
  const make = (Native, [pattern, flags]) => new Native(pattern, flags?.replace("v", "u"));
  window.RegExp = new Proxy(RegExp, {
    construct: make,
    apply: (Native, _, /** @type {[string, string?]} */ parts) => make(Native, parts),
  });
}
