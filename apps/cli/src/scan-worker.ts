import "@offshoot/session-manager/scan-worker";
