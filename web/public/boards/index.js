// A placeholder. A deployment with custom boards serves them at this path.
export default {};
