// A deployment's own boards take the place of this file.
export default {};
