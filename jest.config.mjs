export default {
  roots: ['<rootDir>/test/unit', '<rootDir>/scripts'],
  testMatch: ['**/*.test.[jt]s'],
  testEnvironment: '<rootDir>/test/standins/environment.cjs',
  transform: { '/(scripts|test)/.+\\.[jt]s$': '<rootDir>/test/standins/transform.cjs' },
  transformIgnorePatterns: ['/node_modules/'],
  testTimeout: 120_000,
};
