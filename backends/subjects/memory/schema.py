"""Memory"""
