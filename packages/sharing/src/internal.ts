// For `@offshoot/workers`. Not public: any release may change it.

export { type Parcel, type ParcelLabel, Parcels } from "./parcels.ts";
export { projectOf } from "./project.ts";
