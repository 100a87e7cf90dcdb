// The client's first home. `@offshoot/client` has the same, and installs nothing of the server.
export * from "@offshoot/client";
