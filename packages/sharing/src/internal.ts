// For `@offshoot/workers`. Not public: any release may change it.

export { projectOf } from "./connection.ts";
export { type Parcel, Parcels } from "./parcels.ts";
