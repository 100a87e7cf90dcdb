import "@offshoot/session-manager/background-worker";
