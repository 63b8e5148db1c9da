"""The methods of KMI at NTCIR-10 and of KSLP at NTCIR-9. docs/methods.md has the equations and our choices."""
