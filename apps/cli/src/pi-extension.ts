export { default } from "@offshoot/engine-pi/extension";
