/** The walk of access.test.ts over every action, with its odds and its picture. */
globalThis.walksEveryOperation = true;
jest.requireActual('./access.test.ts');
