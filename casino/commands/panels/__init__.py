"""Casino.Panel: the casino for those who click. A panel is a command's answer, or a page of this package."""
