// Kept for those who import the client from here. `@offshoot/client` installs nothing of the server.
export * from "@offshoot/client";
