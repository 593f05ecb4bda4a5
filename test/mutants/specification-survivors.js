// Changes to a specification that no proof notices, by the ids that specification.js prints.
export const SURVIVORS = [];
