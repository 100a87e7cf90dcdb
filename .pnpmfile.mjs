// The Node binaries give `os` and `cpu` as strings, which pnpm ignores. As lists, they keep
// other systems' binaries from being downloaded and from competing for node_modules/.bin/node.
export const hooks = {
  readPackage(manifest) {
    for (const key of ["os", "cpu"]) {
      if (typeof manifest[key] === "string") manifest[key] = [manifest[key]];
    }
    return manifest;
  },
};
