import "@offshoot/sandbox/sandbox-keeper";
